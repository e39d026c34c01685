"""The session layer as a Web Worker calls it, under Pyodide. The worker does the storing."""
