"""The chapter on the proof that Gittins is optimal."""

TITLE = "Teaser, grand teaser, rich uncle"
SUMMARY = "Three games make the proof."
