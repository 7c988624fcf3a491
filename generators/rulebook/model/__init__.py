"""Frozen models of the rule data. The published JSON Schemas come from them."""
