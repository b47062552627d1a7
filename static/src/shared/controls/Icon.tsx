const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z",
  lock: "M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  crown: "M4 18L3 7l5.5 4L12 5l3.5 6L21 7l-1 11z",
  star: "M12 3l2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
  up: "M12 20V5M5 11l7-7 7 7",
  turn: "M8 5l11 7-11 7z",
  question: "M12 2a10 10 0 100 20 10 10 0 000-20zM9 9.5c0-4 6-4 6-.5 0 2.2-3 2.2-3 4.5M12 17v.1",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.5 3 3.5 9 0 12",
  silence: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  expand: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  pause: "M8 5v14M16 5v14",
  speech: "M3 4h18v12H11l-5 4v-4H3zM8 10v.1M12 10v.1M16 10v.1",
  save: "M12 3v12M7 10l5 5 5-5M4 16v4h16v-4",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 2-2 5 5M16 8.5v.1",
  envelope: "M3 5h18v14H3zM3 6l9 7 9-7",
  glass: "M7 3h10c1 7-1 11-5 11S6 10 7 3zM12 14v7M8 21h8M7 8h10",
  mic: "M9 5a3 3 0 016 0v7a3 3 0 01-6 0zM5 11c0 9 14 9 14 0M12 18v3",
  swap: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  menu: "M4 7h16M4 12h16M4 17h16",
  heart: "M12 20C-3 11 7 0 12 8c5-8 15 3 0 12z",
  laugh: "M12 3a9 9 0 100 18 9 9 0 000-18zM7.5 13h9c-1 5.5-8 5.5-9 0zM8 9.5l1-1 1 1M14 9.5l1-1 1 1",
  wow: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 13c-2.5 0-2.5 4.5 0 4.5s2.5-4.5 0-4.5zM9 8.5v1M15 8.5v1",
  applause:
    "M7 15V8M10.3 12V6M13.6 12V6.5M17 9v7c0 7-8.5 6.5-10 3l-3-5M3 7L2 6M6 3.5L5.5 2M19 4l1-1.5M21 7.5l1.5-.5",
  RECEIVE: "M4 9h16v4H4zM6 13v7h12v-7M12 9v11M12 9C7 9 6 4 9 4c2 0 3 5 3 5s1-5 3-5c3 0 2 5-3 5",
  LOSE_TURN: "M7 3h10M7 21h10M8 3c0 7 8 8 8 18M16 3c0 7-8 8-8 18",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
