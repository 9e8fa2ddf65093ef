//! Files that are named like stores of secrets.

use std::path::Path;

const NAMES: &str = ".ssh .aws .azure .gnupg .kube .docker .netrc _netrc .npmrc .pypirc .pgpass .my.cnf .s3cfg .boto .envrc \
    .htpasswd .git-credentials .password-store .dev.vars .terraformrc .vault-token kubeconfig credentials secrets .secrets \
    auth.json wp-config.php local.settings.json";
const SUFFIXES: &str = ".pem .key .p12 .p8 .pfx .ppk .jks .keystore .keytab .kdbx .ovpn .env .tfvars .tfvars.json .kubeconfig \
    .secret .secrets";
const PREFIXES: &str = ".env. .env- .env_ .dev.vars. id_rsa id_ed25519 id_ecdsa id_dsa .vault_pass .vault-pass vault_pass \
    client_secret_ service-account-key";
/// `secrets.yaml` stores secrets, while `secrets.py` is code about them.
const DATA_EXTENSIONS: &str = "json yaml yml toml ini txt xml properties cfg conf csv tfrc";
const STEMS: &str = "secret secrets credential credentials password passwords";

pub fn may_hold_secrets(path: &Path) -> bool {
    path.iter().any(|name| is_secret(&name.to_string_lossy().to_lowercase()))
}

fn is_secret(name: &str) -> bool {
    let any = |list: &str, fits: &dyn Fn(&str) -> bool| list.split(' ').any(fits);
    let parts: Vec<_> = name.trim_start_matches('.').split('.').collect();
    let is_sample = parts[1..].iter().any(|part| ["example", "sample", "template", "dist", "pub"].contains(part));
    let is_store = any(STEMS, &|it| parts[0] == it) && any(DATA_EXTENSIONS, &|it| parts[1..].contains(&it));
    !is_sample
        && (is_store
            || name.contains(".tfstate")
            || any(NAMES, &|it| name == it)
            || any(SUFFIXES, &|it| name.ends_with(it))
            || any(PREFIXES, &|it| name.starts_with(it)))
}

#[cfg(test)]
mod tests {
    #[test]
    fn stores_are_distinguished_from_samples_and_code() {
        let stores =
            "a.tfvars terraform.tfstate.backup secrets/db.txt config/master.key .streamlit/secrets.toml .dev.vars";
        let others = "secrets.py .env.example terraform.tfvars.example id_rsa.pub secrets.sample.yaml main.tf";
        for (paths, expected) in [(stores, true), (others, false)] {
            paths.split(' ').for_each(|it| assert_eq!(super::may_hold_secrets(it.as_ref()), expected, "{it}"));
        }
    }
}
