//! The model, mode and effort of a session, as an editor sees and sets them.

use agent_client_protocol::v1::schema::{
    SessionConfigOption, SessionConfigOptionCategory as Category, SessionConfigSelectOption, SessionMode,
    SessionModeState,
};
use anyhow::Result;
use clap::ValueEnum;
use serde::{Deserialize, Serialize};

use super::invalid_params;
use cyx_agent::provider::credentials::Credentials;
use cyx_agent::provider::{self, Access, Effort, Provider, catalogue};
use cyx_core::config::{EFFORTS, Mode, Paths, Settings};
use cyx_core::log::LogError;

/// Leaves it to the model.
const DEFAULT_EFFORT: &str = "default";

/// The stored form. It is text, so that a choice which no longer exists costs only itself.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    pub model: String,
    pub mode: String,
    pub effort: Option<String>,
}

pub struct SessionOptions {
    pub chosen: Choices,
    models: Vec<String>,
}

impl SessionOptions {
    /// Of what was `saved`, whatever is still available.
    pub fn new(saved: Choices, paths: &Paths, settings: &Settings) -> Result<Self> {
        let credentials = Credentials::load(paths)?;
        let mut models = Vec::new();
        for provider in Provider::all(settings) {
            // Only a server that the person has named is asked what it has.
            let is_named = settings.providers.contains_key(&provider.id)
                || settings.model.as_ref().is_some_and(|it| it.split('/').next() == Some(&provider.id));
            if is_named || (provider.key(&credentials).is_some() && provider.access != Access::GeneralToken) {
                let running = if provider.access == Access::Local {
                    provider::local_models(&provider, &credentials)
                } else {
                    Vec::new()
                };
                models.extend(
                    catalogue::models(&provider, &running, paths, settings)
                        .into_keys()
                        .map(|id| format!("{}/{id}", provider.id)),
                );
            }
        }
        let is_offered = models.contains(&saved.model) || settings.model.as_ref() == Some(&saved.model);
        let kept = is_offered
            .then(|| provider::choose(Some(&saved.model), paths, settings).or_debug("the saved model is gone"))
            .flatten();
        let effort = if kept.is_some() {
            saved.effort.filter(|it| it.parse::<Effort>().is_ok())
        } else {
            settings.effort.clone()
        };
        let model = kept.map_or_else(|| provider::choose(settings.model.as_deref(), paths, settings), Ok)?.0.name();
        models.extend([model.clone()].into_iter().chain(settings.model.clone().filter(|it| it.contains('/'))));
        models.sort();
        models.dedup();
        let mode = Mode::from_str(&saved.mode, false).unwrap_or(settings.mode).name().into();
        Ok(Self { chosen: Choices { model, mode, effort }, models })
    }

    pub fn mode(&self) -> Mode {
        Mode::from_str(&self.chosen.mode, false).unwrap_or_default()
    }

    fn efforts(&self) -> Vec<String> {
        let own = self.chosen.effort.clone().filter(|effort| !EFFORTS.contains(&effort.as_str()));
        [DEFAULT_EFFORT].into_iter().chain(EFFORTS).map(String::from).chain(own).collect()
    }

    pub fn choose(&mut self, option: &str, value: &str) -> Result<()> {
        let value = value.to_owned();
        match option {
            "model" if value == self.chosen.model => {}
            // An effort that suits one model may be refused by the next.
            "model" if self.models.contains(&value) => (self.chosen.model, self.chosen.effort) = (value, None),
            "mode" if Mode::from_str(&value, false).is_ok() => self.chosen.mode = value,
            "effort" if self.efforts().contains(&value) => {
                self.chosen.effort = Some(value).filter(|it| it != DEFAULT_EFFORT)
            }
            _ => return Err(invalid_params(format!("`{value}` is no choice for `{option}`"))),
        }
        Ok(())
    }

    pub fn modes(&self) -> SessionModeState {
        let about = |mode: Mode| mode.to_possible_value().and_then(|value| Some(value.get_help()?.to_string()));
        let modes = Mode::ALL.map(|mode| SessionMode::new(mode.name(), mode.name()).description(about(mode)));
        SessionModeState::new(self.chosen.mode.clone(), modes.into())
    }

    pub fn config_options(&self) -> Vec<SessionConfigOption> {
        let select = |id: &'static str, name: &str, category: Category, current: &str, values: &[String]| {
            let options: Vec<_> =
                values.iter().map(|value| SessionConfigSelectOption::new(value.clone(), value)).collect();
            SessionConfigOption::select(id, name, current.to_owned(), options).category(category)
        };
        let effort = self.chosen.effort.as_deref().unwrap_or(DEFAULT_EFFORT);
        vec![
            select("model", "Model", Category::Model, &self.chosen.model, &self.models),
            select("mode", "Mode", Category::Mode, &self.chosen.mode, &Mode::ALL.map(|mode| mode.name().into())),
            select("effort", "Effort", Category::ThoughtLevel, effort, &self.efforts()),
        ]
    }
}
