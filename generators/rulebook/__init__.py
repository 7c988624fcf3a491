"""Dread & Daring: rule data in; a site, PDFs and dice out."""
