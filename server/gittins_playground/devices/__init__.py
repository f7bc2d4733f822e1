"""The private link that carries progress to another device, with no account."""
