/** The buttons and dialogs that every page is made of. */
export * from "./Action";
export * from "./Button";
export * from "./Confirm";
export * from "./Dialog";
export * from "./Icon";
export * from "./Pager";
export * from "./Problem";
export * from "./Qr";
