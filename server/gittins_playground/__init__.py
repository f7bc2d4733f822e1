"""The application: pages, sockets, storage and the command line."""
