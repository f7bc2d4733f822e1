"""What the shape of a large sparse chain saves, where one elimination would have a wide frontier.

`branches` grades the trees that hang from the rest, `parts` eliminates that rest a part at a time,
and `shape` joins the two. `splitting` grades trees with targets all over them. `contraction`
eliminates in whatever order fills in least, for when the order of grading is not needed.
`choice` picks among them.
"""
