/** The pages' sounds, which are all synthesised. */

export * from "./cues";
export * from "./SoundSwitch";
export * from "./SpeakerNote";
export * from "./synth";
