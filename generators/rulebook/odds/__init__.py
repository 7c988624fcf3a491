"""Exact odds as fractions. The only importer of icepool."""
