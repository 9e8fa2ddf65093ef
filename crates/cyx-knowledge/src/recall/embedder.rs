//! Texts as vectors, by a local all-MiniLM-L6-v2.

use std::path::PathBuf;

use anyhow::{Context, Result};
use rten::{Model, ModelOptions, Value, op_registry};
use rten_text::tokenizer::{EncodeOptions, Tokenizer};

use cyx_core::config::Paths;

pub struct ModelFile {
    /// In the model's repository.
    pub path: &'static str,
    pub bytes: u64,
    pub sha256: &'static str,
}

pub const FILES: [ModelFile; 2] = [
    ModelFile {
        path: "onnx/model_quantized.onnx",
        bytes: 22_972_370,
        sha256: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    },
    ModelFile {
        path: "tokenizer.json",
        bytes: 711_661,
        sha256: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
    },
];
const DIMENSIONS: usize = 384;
/// The length that the model was trained on.
const MAX_TOKENS: usize = 128;
const MAX_BYTES: usize = 2048;

impl ModelFile {
    pub fn name(&self) -> &'static str {
        cyx_core::syntax::base_name(self.path)
    }

    pub fn local_path(&self, paths: &Paths) -> PathBuf {
        paths.cache.join("all-MiniLM-L6-v2").join(self.name())
    }
}

pub struct Embedder {
    model: Model,
    tokenizer: Tokenizer,
}

impl Embedder {
    /// None until `cyx recall setup` has fetched it.
    pub fn load(paths: &Paths) -> Result<Option<Self>> {
        let [model, tokenizer] = FILES.map(|file| file.local_path(paths));
        let load = || {
            // Only these are linked.
            let operators = op_registry!(
                Add,
                Cast,
                Concat,
                DequantizeLinear,
                Div,
                DynamicQuantizeLinear,
                Erf,
                Gather,
                MatMul,
                MatMulInteger,
                Mul,
                Pow,
                ReduceMean,
                Reshape,
                Shape,
                Slice,
                Softmax,
                Sqrt,
                Sub,
                Transpose,
                Unsqueeze
            );
            let model = ModelOptions::with_ops(operators).prepack_weights(true).load_file(&model)?;
            anyhow::Ok(Self { model, tokenizer: Tokenizer::from_file(&tokenizer)? })
        };
        let loaded = (model.exists() && tokenizer.exists()).then(load).transpose();
        loaded.context("the search model is damaged; `cyx recall setup` fetches it again")
    }

    /// The mean of the tokens' vectors, with each number scaled to a signed byte.
    pub fn embed(&self, text: &str) -> Result<Vec<u8>> {
        let options = EncodeOptions { max_chunk_len: Some(MAX_TOKENS), ..EncodeOptions::default() };
        // rten-text 0.27 counts each `##` into a word's offsets, and panics if that leads past the end of the text.
        let padded = format!("{}{:256}", &text[..text.floor_char_boundary(MAX_BYTES)], "");
        let tokens = self.tokenizer.encode(padded.as_str(), Some(options))?;
        let ids: Vec<_> = tokens.token_ids().iter().map(|id| id.cast_signed()).collect();
        let count = ids.len();
        let mut inputs = Vec::new();
        for (name, values) in
            [("input_ids", ids), ("attention_mask", vec![1; count]), ("token_type_ids", vec![0; count])]
        {
            inputs.push((self.model.node_id(name)?, Value::from_shape([1, count], values)?.into()));
        }
        let [output] = self.model.run_n(inputs, [self.model.node_id("last_hidden_state")?], None)?;
        let (_, numbers) = output.into_shape_vec::<f32, 3>()?;
        let sums: Vec<f32> = (0..DIMENSIONS).map(|at| numbers.iter().skip(at).step_by(DIMENSIONS).sum()).collect();
        let largest = sums.iter().fold(f32::MIN_POSITIVE, |largest, sum| largest.max(sum.abs()));
        Ok(sums.iter().map(|sum| ((sum / largest * 127.0).round() as i8).cast_unsigned()).collect())
    }
}
