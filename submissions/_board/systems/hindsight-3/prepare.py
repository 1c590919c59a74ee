"""Put PostgreSQL and the reranker in $MEMBOARD_SYSTEM_HOME."""

import json
import os
from pathlib import Path

import numpy as np
import onnx
import postgres
from onnx.helper import make_graph, make_model, make_node, make_opsetid, make_tensor_value_info
from onnx.numpy_helper import from_array
from safetensors.numpy import load_file

RERANKER = "cross-encoder/ms-marco-MiniLM-L6-v2"
REVISION = "233902d25c440f23af6f7d6e94d2946bac0bee0a"
INPUTS = ("input_ids", "token_type_ids", "attention_mask")
FUSED = "com.microsoft"


def export(folder: Path) -> onnx.ModelProto:
    """Write the BERT in `folder` with ONNX Runtime's fused operators. PyTorch would take 5 GB."""
    config = json.loads((folder / "config.json").read_text())
    weights = load_file(folder / "model.safetensors")
    epsilon = config["layer_norm_eps"]
    nodes: list[onnx.NodeProto] = []
    constants = [from_array(np.array([0]), "first")]

    def add(operator: str, *inputs: str, **attributes: object) -> str:
        name = f"{operator}{len(nodes)}"
        nodes.append(make_node(operator, inputs, [name], name, **attributes))
        return name

    def stored(name: str) -> str:
        constants.append(from_array(weights[name], name))
        return name

    def dense(x: str, name: str) -> str:
        weights[f"{name}.weight"] = weights[f"{name}.weight"].T
        return add("Add", add("MatMul", x, stored(f"{name}.weight")), stored(f"{name}.bias"))

    def scale_and_shift(name: str) -> list[str]:
        return [stored(f"{name}.LayerNorm.{part}") for part in ("weight", "bias")]

    def output(x: str, skip: str, name: str) -> str:
        # With Add in place of Sum, ONNX Runtime would merge the two into a slower operator.
        total = add("Sum", dense(x, f"{name}.dense"), skip)
        return add("LayerNormalization", total, *scale_and_shift(name), epsilon=epsilon)

    tables = [stored(f"bert.embeddings.{n}_embeddings.weight") for n in ("word", "position", "token_type")]
    embed = [*INPUTS[:2], *tables, *scale_and_shift("bert.embeddings"), INPUTS[2]]
    embed = [add("Cast", name, to=onnx.TensorProto.INT32) if name in INPUTS else name for name in embed]
    x = "embedded"
    nodes.append(
        make_node("EmbedLayerNormalization", embed, [x, "lengths"], "embed", domain=FUSED, epsilon=epsilon)
    )
    for number in range(config["num_hidden_layers"]):
        layer = f"bert.encoder.layer.{number}"
        for part in ("weight", "bias"):
            three = [weights[f"{layer}.attention.self.{n}.{part}"] for n in ("query", "key", "value")]
            weights[f"{layer}.{part}"] = np.concatenate(three).T
        inputs = [x, stored(f"{layer}.weight"), stored(f"{layer}.bias"), "lengths"]
        attended = add("Attention", *inputs, domain=FUSED, num_heads=config["num_attention_heads"])
        if number == config["num_hidden_layers"] - 1:
            # The score is read from the first token alone, so the others are not needed from here on.
            attended, x = (add("Gather", name, "first", axis=1) for name in (attended, x))
        x = output(attended, x, f"{layer}.attention.output")
        wide = add("Gelu", dense(x, f"{layer}.intermediate.dense"), domain=FUSED)
        x = output(wide, x, f"{layer}.output")
    logits = dense(add("Tanh", dense(x, "bert.pooler.dense")), "classifier")
    graph = make_graph(
        nodes,
        "reranker",
        [make_tensor_value_info(name, onnx.TensorProto.INT64, ["pairs", "tokens"]) for name in INPUTS],
        [make_tensor_value_info(logits, onnx.TensorProto.FLOAT, ["pairs", 1, 1])],
        constants,
    )
    return make_model(graph, opset_imports=[make_opsetid("", 17), make_opsetid(FUSED, 1)], ir_version=8)


if __name__ == "__main__":
    # These libraries read their settings as they load.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", ORT_DISABLE_TELEMETRY="1")
    from huggingface_hub import snapshot_download
    from onnxruntime.quantization import quantize_dynamic

    postgres.install()
    folder = Path(os.environ["MEMBOARD_SYSTEM_HOME"]) / "reranker"
    files = ["*.json", "model.safetensors"]
    snapshot_download(RERANKER, revision=REVISION, allow_patterns=files, local_dir=folder)
    onnx.save(export(folder), folder / "32.onnx")
    quantize_dynamic(
        folder / "32.onnx",
        folder / "8.onnx",
        op_types_to_quantize=["MatMul", "Attention"],
        per_channel=True,
        # Weights that use all eight bits can overflow on x86 processors without VNNI.
        reduce_range=True,
        extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
    )
