"""Everything on paper. The only importer of WeasyPrint."""
