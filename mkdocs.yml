site_name: Dread & Daring
site_description: Rules, dice, characters and printable records for Eldritch World and Achtung! Cthulhu.
docs_dir: content
strict: true

theme:
  name: material
  custom_dir: overrides
  language: en
  font: false
  features: [navigation.tabs, navigation.indexes, navigation.prune, navigation.footer]

extra_css: [assets/built/site.css]
extra_javascript:
  - { path: assets/built/main.js, type: module }

plugins:
  - rulebook:
      packs: [] # folders, relative to this file
      house: true

markdown_extensions: [attr_list, def_list, fenced_code, md_in_html, tables, toc]

validation:
  anchors: warn
  unrecognized_links: warn
