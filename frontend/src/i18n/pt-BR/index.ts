// The Brazilian Portuguese catalogue.

export * from "./accounts";
export * from "./achievements";
export * from "./battle";
export * from "./campaignGameReports";
export * from "./campaigns";
export * from "./classes";
export * from "./editor";
export * from "./fieldErrorTexts";
export * from "./game";
export * from "./gameCalls";
export * from "./labelling";
export * from "./languages";
export * from "./newGame";
export * from "./outcomes";
export * from "./pages";
export * from "./projects";
export * from "./puzzles";
export * from "./reduction";
export * from "./refusals";
export * from "./seedTests";
export * from "./serverStatus";
export * from "./tournaments";
