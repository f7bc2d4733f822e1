"""Files as the command line and the pages both read and write them."""
