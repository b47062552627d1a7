import { t } from "./catalogue";

/** A board for a screen reader: "First word, five letters: blank, A, blank, blank, O." */
export function readBoard(boxes: string): string {
  const words = boxes.split(" ").map((word, index) => {
    const count = word.match(/[\p{L}_]/gu)?.length ?? 0;
    const spelled = Array.from(word, (box) => (box === "_" ? t("spoken.blank") : box)).join(", ");
    return t("spoken.word", {
      which: numberWord("ordinals", index + 1),
      count,
      number: numberWord("numbers", count),
      boxes: word.includes("_") ? spelled : word.toLowerCase(),
    });
  });
  return words.join(" ");
}

export function numberWord(list: "numbers" | "ordinals", number: number): string {
  return t(`spoken.${list}`).split(" ")[number - 1] ?? String(number);
}
