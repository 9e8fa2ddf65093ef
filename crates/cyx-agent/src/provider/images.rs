//! Images, and which of a conversation's go to a model.

use anyhow::{Context, Result, ensure};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::{Model, Request, Turn, digest};
use cyx_core::config::Protocol;

/// Anthropic takes 5 MiB, and counts the base64.
const MAX_BYTES: usize = 5 * 1024 * 1024 / 4 * 3;
/// In a request with more, Anthropic refuses any image of over 2,000 pixels a side.
const MAX_IN_REQUEST: usize = 20;
/// Of base64. Gemini takes 20 MB for the whole request.
const MAX_REQUEST_BYTES: usize = 16 * 1024 * 1024;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Image {
    /// What the person and the model call it.
    pub name: String,
    pub media_type: String,
    /// In base64. Empty for one that was not stored.
    pub data: String,
}

impl Image {
    /// Providers scale a large image down, to about this many for Claude, whatever its bytes.
    pub(crate) const TOKENS: u64 = 1600;

    /// By the first bytes, since a provider refuses a JPEG that is called a PNG.
    pub(crate) fn media_type_of(bytes: &[u8]) -> Option<&'static str> {
        match bytes {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some("image/png"),
            [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("image/gif"),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
            _ => None,
        }
    }

    pub(crate) fn new(name: &str, bytes: &[u8]) -> Result<Self> {
        let media_type = Self::media_type_of(bytes).context("it is not a PNG, JPEG, GIF or WebP image")?;
        ensure!(bytes.len() <= MAX_BYTES, "it is over the limit of 3.75 MiB for an image; crop it, or save it as JPEG");
        Ok(Self { name: name.into(), media_type: media_type.into(), data: STANDARD.encode(bytes) })
    }

    pub fn from_base64(name: &str, data: &str) -> Result<Self> {
        Self::new(name, &STANDARD.decode(data).context("it is not base64")?)
    }

    pub(super) fn data_url(&self) -> String {
        format!("data:{};base64,{}", self.media_type, self.data)
    }
}

impl Request {
    pub(super) fn images(&self) -> impl Iterator<Item = &Image> {
        self.turns.iter().flat_map(|turn| if let Turn::User(_, images) = turn { &images[..] } else { &[] })
    }
}

impl Model {
    /// Why the model cannot be sent an image, if that is known.
    pub fn refusal_of(&self, image: &Image) -> Option<String> {
        let name = self.name();
        if self.facts.no_images {
            Some(format!("{name} takes no images; choose a model that does"))
        } else if self.provider.protocol == Protocol::Gemini && image.media_type == "image/gif" {
            Some(format!("{name} takes no GIF; save it as PNG"))
        } else if !self.refused_images.is_empty() && self.refused_images.contains(&digest(&image.data)) {
            Some(format!("{name} has refused it"))
        } else {
            None
        }
    }

    /// Keeps the newest images that the model takes, and tells it of the others. Returns notices for the person.
    pub(super) fn fit_images(&self, turns: &mut [Turn]) -> Vec<String> {
        let mut notices = Vec::new();
        let mut count = 0;
        let mut bytes = 0;
        for turn in turns.iter_mut().rev() {
            let Turn::User(text, images) = turn else { continue };
            for image in std::mem::take(images).into_iter().rev() {
                let refusal = if image.data.is_empty() {
                    Some("it was not stored with the conversation".into())
                } else if count == MAX_IN_REQUEST || bytes + image.data.len() > MAX_REQUEST_BYTES {
                    Some("newer images fill the request".into())
                } else {
                    self.refusal_of(&image)
                };
                if let Some(why) = refusal {
                    let notice = format!("The image {} is not sent: {why}.", image.name);
                    text.insert_str(0, &format!("<note>{notice}</note>\n"));
                    notices.push(notice);
                } else {
                    count += 1;
                    bytes += image.data.len();
                    images.insert(0, image);
                }
            }
        }
        notices
    }
}
