"""The Flask application and its Socket.IO server. They know no feature."""
