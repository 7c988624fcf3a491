// Bundles the browser code, styles and fonts into overrides/assets/built.
import { readdirSync, rmSync } from "node:fs";
import { build } from "esbuild";

const outdir = "overrides/assets/built";
const common = { bundle: true, minify: true, logLevel: "warning", target: ["es2022", "safari15"] };
rmSync(outdir, { recursive: true, force: true });

await build({
  ...common,
  entryPoints: ["generators/browser/main.ts"],
  outdir,
  format: "esm",
  splitting: true,
});

// Style sheets are joined in the order of their paths.
const styles = "generators/browser/styles";
const sheets = readdirSync(styles, { recursive: true }).filter((name) => name.endsWith(".css"));
await build({
  ...common,
  stdin: {
    contents: sheets
      .sort()
      .map((name) => `@import ${JSON.stringify(`./${name}`)};`)
      .join("\n"),
    resolveDir: styles,
    loader: "css",
  },
  outfile: `${outdir}/site.css`,
  // The page preloads fonts by name.
  assetNames: "[name]",
  loader: { ".woff2": "file", ".svg": "dataurl" },
});
