"""Pure functions, one subpackage a game: data and dice faces in, a result out."""
