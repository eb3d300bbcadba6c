"""Find the handwriting in a photo, with no rules. It needs the libraries of `cardref[photos]`."""

import os

# ONNX Runtime reports its use to its makers, unless this is set before it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
