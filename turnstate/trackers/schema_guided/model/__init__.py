"""The code that training executes: params, features, network and loss."""

GRAPH_FILE = "network.onnx"
# The network's input and output for a layer's keys and values: this, then the layer's index.
PAST, PRESENT = "past_", "present_"
