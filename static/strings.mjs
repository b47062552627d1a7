// Prints, as JSON, every string that the pages can spell. A template counts with each value that
// its parts can have by their types. tests/test_locales.py finds unused text with this.
import { Node, Project } from "ts-morph";

const project = new Project({ tsConfigFilePath: "tsconfig.json" });

function valuesOf(expression) {
  const type = expression.getType();
  const options = type.isUnion() ? type.getUnionTypes() : [type];
  return options.filter((each) => each.isLiteral()).map((each) => each.getLiteralValue());
}

function spellingsOf(node) {
  if (Node.isStringLiteral(node)) return [node.getLiteralText()];
  if (!Node.isTemplateExpression(node)) return [];
  let starts = [node.getHead().getLiteralText()];
  for (const span of node.getTemplateSpans()) {
    const ends = valuesOf(span.getExpression()).map((v) => v + span.getLiteral().getLiteralText());
    starts = starts.flatMap((start) => ends.map((end) => start + end));
  }
  return starts;
}

const nodes = project.getSourceFiles("src/**").flatMap((file) => file.getDescendants());
console.log(JSON.stringify([...new Set(nodes.flatMap(spellingsOf))]));
