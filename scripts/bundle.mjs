// Bundles the browser code, styles and fonts into overrides/assets/built.
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";

const source = "generators/browser";
const outdir = "overrides/assets/built";
const common = { bundle: true, minify: true, logLevel: "warning", target: ["es2022", "safari15"] };
rmSync(outdir, { recursive: true, force: true });

// The service worker sits at the site's root, because it can serve only what is below it.
await build({
  ...common,
  entryPoints: [`${source}/worker/main.ts`],
  outfile: "overrides/sw.js",
});

// Each island has a fixed name, so that its page can ask for it before main.js has run.
const tools = `${source}/tools`;
const dotted = (path) => path.replace(/[\\/]/g, ".");
const islands = readdirSync(tools, { recursive: true })
  .filter((name) => name.endsWith(".island.tsx"))
  .map((name) => ({ in: `${tools}/${name}`, out: dotted(name).slice(0, -4) }));
// An island hands over the Preact that its own hooks use.
const withPreact = {
  name: "with-preact",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.island\.tsx$/ }, ({ path }) => ({
      contents: `${readFileSync(path, "utf8")}\nexport { h, render } from "preact";`,
      loader: "tsx",
    })),
};
// Every file that a script imports costs a phone another round trip, so main.js and each island are
// one file. What they load with `import()` is bundled apart, with its own copy of any shared module:
// module state and `instanceof` do not reach across.
const later = new Map();
const bundledApart = {
  name: "bundled-apart",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return;
      const file = relative(".", join(resolveDir, path));
      const out = dotted(relative(source, file));
      later.set(out, { in: `./${file}`, out });
      return { path: `./${out}.js`, external: true };
    }),
};
const modules = { ...common, outdir, format: "esm" };
await build({
  ...modules,
  entryPoints: [{ in: `${source}/main.ts`, out: "main" }, ...islands],
  plugins: [withPreact, bundledApart],
  // Chromium then compiles it all in the background, not a function at a time during the first tap.
  banner: { js: "//# allFunctionsCalledOnLoad" },
});
await build({ ...modules, entryPoints: [...later.values()], splitting: true });

// Style sheets are joined in the order of their paths.
const styles = `${source}/styles`;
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

// The PDFs' fonts, for a wheel that has no node_modules. MkDocs does not publish a dot folder.
const printFaces = {
  "courier-prime": ["400-normal", "700-normal"],
  "crimson-pro": ["400-normal", "400-italic", "700-normal", "700-italic"],
  "josefin-sans": ["600-normal", "700-normal"],
  "league-gothic": ["400-normal"],
};
for (const [family, faces] of Object.entries(printFaces))
  for (const face of faces)
    for (const part of ["latin", "latin-ext"])
      cpSync(
        `node_modules/@fontsource/${family}/files/${family}-${part}-${face}.woff2`,
        `${outdir}/.print-fonts/${family}-${face}.${part}.woff2`,
      );

// Home screens need the icon as a PNG.
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const width of [192, 512]) {
  const icon = new Resvg(readFileSync("overrides/assets/icons/icon.svg", "utf8"), {
    fitTo: { mode: "width", value: width },
  });
  writeFileSync(`${outdir}/icon-${width}.png`, icon.render().asPng());
}
