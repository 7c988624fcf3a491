site_name: Dread & Daring
docs_dir: content
strict: true

theme:
  name: material
  custom_dir: overrides
  language: en
  font: false
  static_templates: [manifest.webmanifest]
  favicon: assets/icons/icon.svg

# Material's own scripts and styles, which overrides/main.html does not load.
exclude_docs: |
  /assets/javascripts/
  /assets/stylesheets/
  /assets/images/favicon.png

extra:
  fonts: # preloaded: those for text, and the page's game's or else the common ones
    text: [crimson-pro-latin-400-normal, crimson-pro-latin-600-normal, crimson-pro-latin-400-italic]
    common: [josefin-sans-latin-600-normal]

extra_javascript:
  - { path: assets/built/main.js, type: module }

# The plugin also brings the Markdown extensions, which the PDFs and packs share.
plugins:
  - rulebook:
      packs: [] # folders, relative to this file
      house: true
      relay: "" # for a live table on a static host: wss://relay.example/relay

validation:
  anchors: warn
  unrecognized_links: warn
