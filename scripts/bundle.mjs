// Bundles the browser code, styles and fonts into overrides/assets/built.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { build } from "esbuild";
import subsetFont from "subset-font";
import { games } from "./games.mjs";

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

// The common code, then each game's. What is built from a game's has its id in front.
const sources = [
  { prefix: "", folder: source },
  ...games.map(({ id, folder }) => ({ prefix: `${id}.`, folder: `${folder}/browser` })),
];
const dotted = (path) => path.replace(/[\\/]/g, ".");

/** The files under one part of every source, such as `tools`, whose names end so. */
const filesIn = (part, ending) =>
  sources
    .filter(({ folder }) => existsSync(`${folder}/${part}`))
    .flatMap(({ prefix, folder }) =>
      readdirSync(`${folder}/${part}`, { recursive: true })
        .filter((name) => name.endsWith(ending))
        .map((name) => ({ prefix, name, path: `./${folder}/${part}/${name}` })),
    );

// Each island has a fixed name, so that its page can ask for it before main.js has run.
const islands = filesIn("tools", ".island.tsx").map(({ prefix, name, path }) => ({
  in: path,
  out: prefix + dotted(name).slice(0, -4),
}));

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
      const { prefix, folder } = sources.find(
        (each) => !relative(each.folder, file).startsWith("."),
      );
      const out = prefix + dotted(relative(folder, file));
      later.set(out, { in: `./${file}`, out });
      return { path: `./${out}.js`, external: true };
    }),
};
// Devices at a live table compare this, to know whether they run the same commands.
const digest = createHash("sha256");
for (const path of filesIn("rules", ".ts")
  .map((file) => file.path)
  .sort())
  digest.update(readFileSync(path));
const define = {
  GAMES: JSON.stringify(games.map(({ id }) => id)),
  BUILD: JSON.stringify(digest.digest("hex").slice(0, 12)),
};
const modules = { ...common, outdir, format: "esm", define };
await build({
  ...modules,
  entryPoints: [{ in: `${source}/main.ts`, out: "main" }, ...islands],
  plugins: [withPreact, bundledApart],
});
// They are found in no fixed order, which would otherwise reach the chunks' names.
const entryPoints = [...later.keys()].sort().map((name) => later.get(name));
await build({ ...modules, entryPoints, splitting: true });

// Hints are two fifths of this face, and phones do not use them. Our other faces have none.
const everyLetter = String.fromCharCode(...Array(0x3000).keys());
const LICENCE = 14;
const unhinted = {
  name: "unhinted",
  setup: ({ onLoad }) =>
    onLoad({ filter: /courier-prime-.*\.woff2$/ }, async ({ path }) => ({
      contents: await subsetFont(readFileSync(path), everyLetter, {
        noHinting: true,
        preserveNameIds: [LICENCE],
      }),
      loader: "file",
    })),
};

// Style sheets are joined in the order of their names, and a game's follows a common one of its name.
const sheets = filesIn("styles", ".css").sort((a, b) => (a.name > b.name) - (a.name < b.name));
// A `.page.css` is only for a tool that fills its page, so other pages take a lighter sheet.
const reading = sheets.filter(({ name }) => !name.endsWith(".page.css"));
for (const [name, parts] of Object.entries({ site: sheets, reading }))
  await build({
    ...common,
    stdin: {
      contents: parts.map(({ path }) => `@import ${JSON.stringify(path)};`).join("\n"),
      resolveDir: ".",
      loader: "css",
    },
    outfile: `${outdir}/${name}.css`,
    // The page preloads fonts by name.
    assetNames: "[name]",
    plugins: [unhinted],
    loader: { ".woff2": "file", ".svg": "dataurl" },
  });

// The PDFs' fonts, for a wheel that has no node_modules. MkDocs does not publish a dot folder.
const printFaces = ["generators/rulebook", ...games.map(({ folder }) => folder)]
  .map((folder) => `${folder}/print/fonts.json`)
  .filter(existsSync)
  .flatMap((file) => Object.entries(JSON.parse(readFileSync(file, "utf8"))));
for (const [family, faces] of printFaces)
  for (const face of faces)
    for (const part of ["latin", "latin-ext"])
      cpSync(
        `node_modules/@fontsource/${family}/files/${family}-${part}-${face}.woff2`,
        `${outdir}/.print-fonts/${family}-${face}.${part}.woff2`,
      );

// The parts of the fields' fallback font, in order of preference.
const letters = [
  "latin",
  "latin-ext",
  "vietnamese",
  "cyrillic",
  "cyrillic-ext",
  "greek",
  "greek-ext",
];
const fallbackParts = [...letters.map((part) => ["cousine", part]), ["dejavu-mono", "latin"]];
for (const [rank, [family, part]] of fallbackParts.entries())
  cpSync(
    `node_modules/@fontsource/${family}/files/${family}-${part}-400-normal.woff2`,
    `${outdir}/.print-fonts/fallback-${rank}.woff2`,
  );

// Home screens need the icon as a PNG.
await initWasm(readFileSync("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
for (const width of [192, 512]) {
  const icon = new Resvg(readFileSync("overrides/assets/icons/icon.svg", "utf8"), {
    fitTo: { mode: "width", value: width },
  });
  writeFileSync(`${outdir}/icon-${width}.png`, icon.render().asPng());
}
