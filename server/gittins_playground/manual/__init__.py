"""The pages of docs/, served as the site's manual."""
