"""An exported network, run by ONNX Runtime.

int8 scales a whole input at once, so a result would depend on the others in its batch. Exported
networks are therefore given one example at a time.
"""

import os
from pathlib import Path

import onnxruntime

from turnstate.io.cpus import get_thread_count
from turnstate.text.batching import Batch


class OnnxGraph:
    def __init__(self, source: Path | bytes) -> None:
        """`source` is an ONNX file or its content."""
        options = onnxruntime.SessionOptions()
        # The default, 0, is one thread per physical core, whatever the affinity mask.
        thread_count = get_thread_count()
        is_unrestricted = thread_count == os.cpu_count() and "OMP_NUM_THREADS" not in os.environ
        options.intra_op_num_threads = 0 if is_unrestricted else thread_count
        # The graphs run alternately, and an idle graph's threads would spin on the same cores.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(
            source if isinstance(source, bytes) else source.read_bytes(),
            options,
            providers=["CPUExecutionProvider"],
            # The fused CPU kernel takes five times as long as Add and LayerNormalization.
            disabled_optimizers=["SkipLayerNormFusion"],
        )
        self._inputs = [node.name for node in self._session.get_inputs()]
        self._outputs = [node.name for node in self._session.get_outputs()]

    def __call__(self, batch: Batch) -> Batch:
        arrays = self._session.run(None, {name: batch[name] for name in self._inputs})
        return dict(zip(self._outputs, arrays, strict=True))
