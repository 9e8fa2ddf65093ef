# OAuth, JSON web tokens and API keys.

- id: auth/api-key-unset
  when:
    output:
      - 'The (?<name>\w+_API_KEY) environment variable is missing or empty|Did not find \w+, please add an environment variable `(?<chain>\w+)`'
      - 'Could not resolve authentication method\. Expected (?:either|one of) api_?[kK]ey|AuthenticationError: No API key provided|You didn''t provide an API key|Missing credentials\. Please pass an `api_?[kK]ey`|No API_KEY or ADC found'
      - 'client option must be set either by passing \w+ to the client or by setting the (?<name>\w+) environment variable'
  let:
    variable: 'name or chain or (output | capture(''\\b([A-Z]+_API_KEY)\\b'')) or (''ANTHROPIC_API_KEY'' if ''resolve authentication method'' in output)'
  cause: No API key is set{% if variable %} in {{ variable }}{% endif %}.
  fixes:
    # The file's other settings, such as a database's address, must not stay in the shell.
    - run: (set -a && . ./.env && {{ command }})
      fish: 'env (grep -E ''^\w+='' .env) {{ command }}'
      if: variable and variable ~ '=' in read('.env')
    - run: export {{ variable }}=<key> && {{ command }}
      if: variable
    - advice: Export the key's environment variable, or load your .env file before making the client.
  examples:
    - &api-key-unset
      command: node chat.js
      source: documented, openai 6.49.0 source
      output: 'OpenAIError: The OPENAI_API_KEY environment variable is missing or empty; either provide it, or instantiate the OpenAI client with an apiKey option'
      fix: export OPENAI_API_KEY=<key> && node chat.js
      later_fixes:
        - Export the key's environment variable
    - <<: *api-key-unset
      files: { .env: "OPENAI_API_KEY=x\n" }
      fix: (set -a && . ./.env && node chat.js)
      later_fixes:
        - export OPENAI_API_KEY=<key> && node chat.js
        - Export the key's environment variable
    - command: python3 chat.py
      source: documented, anthropic 2.25.0 source
      output: 'TypeError: "Could not resolve authentication method. Expected one of api_key, auth_token, or credentials to be set. Or for the `Authorization` header to be explicitly omitted"'
      fix: export ANTHROPIC_API_KEY=<key> && python3 chat.py
      proof:
        needs: python3
        network: true
        setup: |
          python3 -m venv .venv; . .venv/bin/activate; pip install -q openai
          echo 'import openai; print("key", openai.OpenAI().api_key)' >chat.py
        blanks: { key: placeholder }
        check: grep -q 'key placeholder' "$FIX_OUTPUT"
        fix: 2
        proved: openai 3.77
    - command: python3 chat.py
      source: documented, groq 1.7.0 source
      output: 'groq.GroqError: The api_key client option must be set either by passing api_key to the client or by setting the GROQ_API_KEY environment variable'
      fix: export GROQ_API_KEY=<key> && python3 chat.py

- id: auth/api-key-refused
  when:
    output: 'Incorrect API key provided|invalid x-api-key|API key not valid\. Please pass|Invalid API Key provided|[''"]invalid_api_key[''"]|API key expired\. Please renew|Access denied due to invalid subscription key|Invalid API key · '
  rank: general
  cause: The service does not accept this API key.
  fixes:
    - advice: Create a new key and export it, with no stray quotes or spaces. An old value in the shell overrides .env, and the key must be for this endpoint.
  examples:
    - command: node chat.js
      source: documented, as printed in daviswhitehead/chef-chopsky
      output: 'AuthenticationError: 401 Incorrect API key provided: abc.'
      fix: Create a new key and export it,

- id: auth/api-credit-spent
  when:
    output: '[''"]insufficient_quota[''"]|You exceeded your current quota, please check your plan|Your credit balance is too low'
  cause: The account behind this key has no credit or quota left.
  fixes:
    - advice: Add credit or raise the limit on the provider's billing page; retrying will not help.
  examples:
    - command: python3 chat.py
      source: documented, openai/openai-quickstart-python#52
      output: 'openai.error.RateLimitError: You exceeded your current quota, please check your plan and billing details.'
      fix: Add credit or raise the limit on

- id: auth/token-has-newline
  when:
    output: 'Invalid header value b?[''"](?:Bearer|Basic|token) |invalid header field value (?:for "Authorization"|"Bearer )|Invalid character in header content \["[Aa]uthorization"\]|Illegal header value b[''"]Bearer'
  cause: The token is empty, or holds a line break.
  fixes:
    - advice: Check that its variable is set, and strip the trailing newline (echo -n, base64 -w0, .strip()).
  examples:
    - command: ./client
      source: documented, go 1.26.3 source
      output: 'net/http: invalid header field value for "Authorization"'
      fix: Check that its variable is set, and

- id: auth/oauth-grant-expired
  when:
    output: '(?:[Ee]rror|oauth2|Exception)\b.*\binvalid_grant\b|Token has been expired or revoked|AADSTS(?:70008|700082|70043|50173)\b'
  rank: general
  cause: The saved refresh token or authorisation code has expired or been revoked.
  fixes:
    - advice: "Log in again to get a new one, deleting the cached token (such as token.json) first. For Google's default credentials: gcloud auth application-default login."
  examples:
    - command: python3 sync.py
      source: captured, oauthlib 4.0
      output: 'oauthlib.oauth2.rfc6749.errors.InvalidGrantError: (invalid_grant)'
      fix: Log in again to get a new

- id: auth/oauth-client-refused
  when:
    output: '(?:[Ee]rror|oauth2|Exception)\b.*\b(?:invalid_client|unauthorized_client)\b|AADSTS(?:7000215|7000222|700016)\b'
  rank: general
  cause: The provider refused the client id or secret, or this grant type.
  fixes:
    - advice: Check the client id and tenant, create a new secret and use its value (not its id), and allow this grant type for the client.
  examples:
    - command: python3 login.py
      source: captured, oauthlib 4.0
      output: 'oauthlib.oauth2.rfc6749.errors.InvalidClientError: (invalid_client)'
      fix: Check the client id and tenant, create

- id: auth/oauth-needs-https
  when:
    output: '\(insecure_transport\) OAuth 2 MUST utilize https'
  cause: oauthlib refuses a plain http:// callback.
  fixes:
    - advice: Serve the callback over https (behind a proxy, pass X-Forwarded-Proto). For local development only, set OAUTHLIB_INSECURE_TRANSPORT=1.
  examples:
    - command: flask run
      source: documented, oauthlib 4.0.1 source
      output: 'oauthlib.oauth2.rfc6749.errors.InsecureTransportError: (insecure_transport) OAuth 2 MUST utilize https.'
      fix: Serve the callback over https (behind a

- id: auth/mail-needs-app-password
  when:
    output: 'Username and Password not accepted|Application-specific password required|SmtpClientAuthentication is disabled|basic authentication is disabled'
  cause: The mail server does not take the account's ordinary password.
  fixes:
    - advice: Turn on two-step verification and use an app password, or OAuth2. Microsoft 365 also needs SMTP AUTH enabled for the mailbox.
  examples:
    - command: python3 mail.py
      source: documented, AlfredoSequeida/etext#5
      output: 'smtplib.SMTPAuthenticationError: (535, b''5.7.8 Username and Password not accepted. Learn more at'
      fix: Turn on two-step verification and use an

- id: auth/session-expired
  when:
    output: '(?i)^\W*(?:error:? *)?(?:you are not (?:currently )?(?:logged|signed) in|not (?:logged|signed) in\b|(?:your |the )?(?:login |auth(?:entication)? |access |session )?(?:token|session) (?:provided )?(?:has |is )expired)|(?:please (?:try )?|try )(?:log|sign)(?:ging|ing)? ?in again'
    program: [heroku, vercel, netlify, firebase, wrangler, fly, flyctl, railway, supabase, doppler, infisical, stripe, pulumi, sentry-cli, argocd, oc, tsh, eas, expo, balena, cf, lpass]
  rank: fallback
  cause: You are not logged in to {{ command.name }}, or the session has expired.
  fixes:
    - run: "{{ command.alone().with_args(['auth', 'login'] if command.name in ['fly', 'flyctl'] else 'login') }} && {{ command }}"
  examples:
    - command: balena devices
      source: documented, balena-cli 22.5.5 source
      output: |
        Looks like the session token has expired.
        Try logging in again with the "balena login" command.
      fix: balena login && balena devices
