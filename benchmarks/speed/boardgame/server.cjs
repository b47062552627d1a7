// boardgame.io with a game of our shape: two sides, a secret each, and a view of the same size.
// Arguments: the view as JSON, and a folder for the flat-file store.
const { FlatFile, Origins, Server } = require("boardgame.io/server");

const [view, dir] = process.argv.slice(2);
const LETTERS = "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ";

const game = {
  name: "salome",
  disableUndo: true,
  setup: () => ({ duel: JSON.parse(view), secrets: ["MI ABUELA CANTABA", "QUÉ AÑO MÁS RARO"] }),
  playerView: ({ G, playerID }) => ({ duel: G.duel, phrase: G.secrets[playerID] ?? null }),
  moves: {
    draw({ G, playerID, random, events }) {
      const tile = LETTERS[random.Die(LETTERS.length) - 1];
      G.duel.step += 1;
      G.duel.last.tile = tile;
      G.duel.sides[playerID].bowl -= 1;
      events.endTurn();
    },
  },
};

const server = Server({
  games: [game],
  origins: [Origins.LOCALHOST],
  db: new FlatFile({ dir, logging: false }),
});

// Its own run() would listen on every interface.
Promise.resolve(server.db.connect()).then(() => {
  const listener = server.app.server.listen(0, "127.0.0.1", () => {
    console.log(JSON.stringify({ port: listener.address().port }));
  });
});
