"""The cross-encoder's published weights, as an ONNX graph that scores one pair of texts.

The model is a six-layer BERT with a one-logit head. The graph takes one sequence, so it has no padding
and no mask. The head reads only the first token, so the last layer computes only that token.
"""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper
from onnx.onnx_pb import NodeProto
from safetensors.numpy import load_file

LAYERS = 6
HEADS = 12
EPSILON = 1e-12
# ONNX Runtime's own operators.
_RUNTIME = "com.microsoft"
# Seven bits of the eight: with more, the integer products overflow on processors that have only AVX2.
_LARGEST_STEP = 63


class _Graph:
    """Nodes in the order added. Each method adds some, and returns the name of their output."""

    def __init__(self, weights: dict[str, NDArray[np.float32]], quantised: bool) -> None:
        self.weights = weights
        self.quantised = quantised
        self.nodes: list[NodeProto] = []
        self.constants: list[TensorProto] = []

    def constant(self, value: NDArray[Any]) -> str:
        name = f"constant{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(value, name))
        return name

    def apply(self, operator: str, *inputs: str, domain: str = "", **attributes: float) -> str:
        output = f"value{len(self.nodes)}"
        self.nodes.append(
            helper.make_node(operator, inputs, [output], None, None, domain, None, **attributes)
        )
        return output

    def linear(self, name: str, x: str) -> str:
        weight, bias = self.weights[f"{name}.weight"].T, self.constant(self.weights[f"{name}.bias"])
        if not (self.quantised and name.startswith("bert.encoder.")):
            return self.apply("Add", self.apply("MatMul", x, self.constant(weight)), bias)
        scales = np.abs(weight).max(axis=0) / _LARGEST_STEP
        steps = self.constant(np.rint(weight / scales).astype(np.int8))
        return self.apply("DynamicQuantizeMatMul", x, steps, self.constant(scales), "", bias, domain=_RUNTIME)

    def add_and_norm(self, name: str, x: str, y: str) -> str:
        scale, bias = (self.constant(self.weights[f"{name}.LayerNorm.{part}"]) for part in ("weight", "bias"))
        return self.apply("LayerNormalization", self.apply("Add", x, y), scale, bias, epsilon=EPSILON)

    def embeddings(self) -> str:
        word, kind, position = (
            self.apply(
                "Gather", self.constant(self.weights[f"bert.embeddings.{name}_embeddings.weight"]), name
            )
            for name in ("word", "token_type", "position")
        )
        return self.add_and_norm("bert.embeddings", self.apply("Add", word, kind), position)

    def layer(self, number: int, x: str, context: str) -> str:
        """The next state of the tokens `x`, which attend to the tokens `context`."""
        name = f"bert.encoder.layer.{number}"
        query = self.linear(f"{name}.attention.self.query", x)
        key = self.linear(f"{name}.attention.self.key", context)
        value = self.linear(f"{name}.attention.self.value", context)
        heads = self.apply("MultiHeadAttention", query, key, value, domain=_RUNTIME, num_heads=HEADS)
        x = self.add_and_norm(
            f"{name}.attention.output", self.linear(f"{name}.attention.output.dense", heads), x
        )
        wide = self.apply("Gelu", self.linear(f"{name}.intermediate.dense", x), domain=_RUNTIME)
        return self.add_and_norm(f"{name}.output", self.linear(f"{name}.output.dense", wide), x)

    def logit(self) -> str:
        x = self.embeddings()
        for number in range(LAYERS - 1):
            x = self.layer(number, x, x)
        first = self.apply("Gather", x, self.constant(np.zeros(1, np.int64)), axis=1)
        first = self.layer(LAYERS - 1, first, x)
        return self.linear("classifier", self.apply("Tanh", self.linear("bert.pooler.dense", first)))


def cross_encoder_graph(weights: Path, quantised: bool) -> bytes:
    """A serialised model. Its inputs `word`, `token_type` and `position` are ids of shape [1, tokens].

    If `quantised`, the layers multiply in 8-bit integers: faster, and less exact.
    """
    graph = _Graph(load_file(weights), quantised)
    output = helper.make_tensor_value_info(graph.logit(), TensorProto.FLOAT, [1, 1, 1])
    inputs = [
        helper.make_tensor_value_info(name, TensorProto.INT64, [1, "tokens"])
        for name in ("word", "token_type", "position")
    ]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "cross-encoder", inputs, [output], graph.constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME, 1)],
        # The newest version, which is the default, is often one that ONNX Runtime cannot read yet.
        ir_version=8,
    )
    serialised: bytes = model.SerializeToString()
    return serialised
