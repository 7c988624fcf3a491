export * from "../rules/json";
