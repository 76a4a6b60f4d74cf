"""The card-effect language. A game declares terms; they drive checking, running and the rules text."""
