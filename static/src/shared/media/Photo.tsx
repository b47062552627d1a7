import { t } from "../text/catalogue";
import { useMediaLink } from "./links";
import "./media.css";

/** A story's photo, by the path that its view gives. */
export function StoryPhoto({ path }: { path: string | null }) {
  return path ? <img key={path} class="photo" src={path} alt={t("photo")} loading="lazy" /> : null;
}

/** A photo, by its media id. */
export const Photo = ({ id }: { id: string | null }) => <StoryPhoto path={useMediaLink(id)} />;

/** A player for a voice note or a recording, by its path. */
export function Player({ path }: { path: string | null }) {
  if (!path) return null;
  // biome-ignore lint/a11y/useMediaCaption: its phrase and its lines stand beside it.
  return <audio key={path} class="voice-player" controls preload="metadata" src={path} />;
}

/** A player, by the media id of its sound. */
export const Voice = ({ id }: { id: string | null }) => <Player path={useMediaLink(id)} />;
