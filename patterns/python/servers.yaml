# Flask, uvicorn, gunicorn, Celery and Streamlit: finding the application.

- id: python/flask-app-not-found
  when:
    output: 'Could not locate a Flask application|^Error: Could not import [''"](?<given>[\w./]+)[''"]\.|Failed to find Flask application or factory in module'
  let:
    files: >-
      glob('*.py') + glob('*/__init__.py') + glob('*/app.py') + glob('*/main.py') + glob('src/*/__init__.py') + glob('src/*/app.py')
    holders: files | reject('matching', 'test|setup') | list
  cause: Flask does not know which module holds the application.
  fixes:
    - run: '{% set ns = namespace(file=none) %}{% for f in holders if read(f) is matching(''\\bFlask\\('') %}{% set ns.file = f %}{% endfor %}{% set app = ns.file | sub(''/__init__\\.py$|\\.py$'', '''') if ns.file %}{{ command.option(''--app'', app) if command.value(''--app'') else command.insert(''--app'', app) }}'
  examples:
    - command: flask run
      source: captured, Flask 3.1
      output: "Error: Could not locate a Flask application. Use the 'flask --app' option, 'FLASK_APP' environment variable, or a 'wsgi.py' or 'app.py' file in the current directory."
      files: { server.py: 'srv = Flask(__name__)' }
      fix: flask --app server run

- id: python/flask-db-unknown
  when:
    output: '^Error: No such command [''"]db[''"]'
    unless:
      - Could not (?:locate|import)|While importing
    program: [flask]
  cause: flask db comes from Flask-Migrate.
  fixes:
    - run: "{{ python.install('Flask-Migrate') }} && {{ python.retry }}"
      advice: The app must also call Migrate(app, db).
  examples:
    - command: flask db init
      source: captured, Flask 3.1
      output: "Error: No such command 'db'."
      fix: python3 -m pip install Flask-Migrate && flask db init
  near_misses:
    - command: flask db init
      output: "Error: Could not locate a Flask application.\nError: No such command 'db'."

- id: python/flask-template-misplaced
  when:
    output: 'jinja2\.exceptions\.TemplateNotFound: (?<name>\S+)'
    if: found and 'flask' in output
  let:
    found: find_down(name) | reject('matching', 'templates/') | first
  cause: Flask looks for {{ name }} in templates/ beside the application, but it is at {{ found }}.
  fixes:
    - advice: Move it into templates/, or pass template_folder= to Flask().
  examples:
    - command: pytest
      source: captured, Flask 3.1
      output: |
        E       jinja2.exceptions.TemplateNotFound: index.html
        .venv/lib/python3.11/site-packages/flask/templating.py:100: TemplateNotFound
      files: { template/index.html: '' }
      fix: Move it into templates/, or pass template_folder= to

- id: python/flask-setting-needed
  when:
    output: Either '(?<name>SQLALCHEMY_DATABASE_URI)' or 'SQLALCHEMY_BINDS' must be set|The session is unavailable because no secret key was set|A secret key is required to use CSRF
  cause: The app's {{ name or 'SECRET_KEY' }} is not set.
  fixes:
    - advice: Set app.config['{{ name or 'SECRET_KEY' }}'] before it is used, or export the environment variable that it is read from.
  examples:
    - command: flask run
      source: documented, Flask-SQLAlchemy 3.1.1 source
      output: "RuntimeError: Either 'SQLALCHEMY_DATABASE_URI' or 'SQLALCHEMY_BINDS' must be set."
      fix: Set app.config['SQLALCHEMY_DATABASE_URI'] before it is used, or export

- id: python/app-module-not-found
  when:
    output:
      - 'Error loading ASGI app\. Could not import module "(?<module>[^"]+)"'
      - Import string "(?<module>[^"]+)" must be in format
      - 'Failed to find application, did you mean ''(?<module>[\w.]+):'
      - 'gunicorn/util\.py(?s:.*)No module named ''(?<inner>[\w./]+)'''
    if: >-
      not inner or given is matching('^' ~ (inner | escape_regex) ~ '(?:\\.|$)')
  let:
    typed: >-
      (command.args | select('matching', '^[\\w./-]*[a-zA-Z][\\w./-]*:[a-zA-Z_]') | first)
      or (command.args | select('matching', '^' ~ ((module or inner) | escape_regex) ~ '(?:\\.|$)') | first)
    given: typed | split(':') | first
    place: >-
      given | sub('\\.py$', '') | replace('.', '/')
    file: >-
      (place ~ '.py') if is_file(place ~ '.py') else (find_down(place ~ '.py') | first)
      or (find_down((place | basename) ~ '.py') | first) or closest_path(place ~ '.py')
      or (find_down('asgi.py' if command.name == 'uvicorn' else 'wsgi.py') | first) or (find_down('main.py') | first)
      or (find_down('app.py') | first) or (find_down('server.py') | first)
    attribute: >-
      ((read(file)
      or '') | capture('(?m)^(\\w+)(?:: \\w+)? = (?:FastAPI|Flask|Starlette|Quart|create_app|get_[aw]sgi_application)\\('))
      or ((typed or '') | capture(':(.+)')) or 'app'
    target: ((relative(file) | stem) if file else place) | replace('/', '.') ~ ':' ~ attribute
  beats: [python/module-not-on-path, python/module-missing, python/module-is-local, python/file-shadows-module]
  cause: The application is named as module:variable, with a dotted path from this folder.
  fixes:
    - if: typed and target != typed
      run: '{{ command.replace(typed, target) }}'
    - otherwise: true
      advice: cd to the folder that holds {{ module or inner }}, write its full dotted path (such as app.main:app), or pass {{ '--chdir' if inner else '--app-dir' }}.
  examples:
    - command: uvicorn main:app
      source: captured, uvicorn 0.58
      output: 'ERROR:    Error loading ASGI app. Could not import module "main".'
      files: { api/main.py: 'app = FastAPI()' }
      fix: uvicorn api.main:app
    - command: uvicorn server.py
      source: captured, uvicorn 0.58
      output: 'ERROR:    Error loading ASGI app. Import string "server.py" must be in format "<module>:<attribute>".'
      fix: uvicorn server:app
    - command: gunicorn srv.py
      source: captured, gunicorn 27.0
      output: "ImportError: Failed to find application, did you mean 'srv:application'?"
      files: { srv.py: 'app = Flask(__name__)' }
      fix: 'gunicorn srv:app'
    - command: 'gunicorn shop:app'
      source: captured, gunicorn 27.0
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/gunicorn/util.py", line 420, in import_app
        ModuleNotFoundError: No module named 'shop'
      fix: 'cd to the folder that holds shop, write its full dotted path (such as app.main:app), or pass --chdir.'

- id: python/app-variable-not-found
  when:
    output: 'Attribute "(?<name>\w+)" not found in module "(?<module>[\w.]+)"|Failed to find (?:attribute|application object) ''(?<other>\w+)'' in ''(?<place>[\w.]+)'''
  let:
    dotted: module or place
    text: read((dotted | replace('.', '/')) ~ '.py') or read((dotted | replace('.', '/')) ~ '/__init__.py')
    variable: >-
      text | capture('(?m)^(\\w+)(?:: \\w+)? = (?:\\w+\\.)?(?:FastAPI|Flask|Starlette|Quart|create_app|get_[aw]sgi_application)\\(')
    factory: >-
      text | capture('(?m)^def ((?:create|make|get)_app\\w*)')
    typed: command.args | select('matching', '^' ~ (dotted | escape_regex) ~ '(?::|$)') | first
  cause: '{{ dotted }} has no variable named {{ name or other }}.'
  fixes:
    - if: variable
      run: "{{ command.replace(typed, dotted ~ ':' ~ variable) }}"
    - if: factory
      otherwise: true
      run: "{{ command.replace(typed, dotted ~ ':' ~ factory, '--factory') if name else command.replace(typed, dotted ~ ':' ~ factory ~ '()') }}"
  examples:
    - &app-variable-not-found
      command: uvicorn server:app
      source: captured, uvicorn 0.58
      output: 'ERROR:    Error loading ASGI app. Attribute "app" not found in module "server".'
      files: { server.py: 'api = FastAPI()' }
      fix: uvicorn server:api
    - <<: *app-variable-not-found
      files: { server.py: 'def create_app(): pass' }
      fix: 'uvicorn server:create_app --factory'

- id: python/asgi-app-under-wsgi
  when:
    output: '__call__\(\) missing 1 required positional argument: ''send'''
  cause: This is an ASGI application, and gunicorn's default worker speaks WSGI.
  fixes:
    - if: command.name == 'gunicorn'
      run: "{{ command.insert('-k', 'uvicorn.workers.UvicornWorker') }}"
    - otherwise: true
      advice: Serve it with uvicorn, or gunicorn -k uvicorn.workers.UvicornWorker.
  examples:
    - &asgi-app-under-wsgi
      command: gunicorn main:app
      source: captured, gunicorn 27.0
      output: |
        TypeError: FastAPI.__call__() missing 1 required positional argument: 'send'
      fix: gunicorn -k uvicorn.workers.UvicornWorker main:app
    - <<: *asgi-app-under-wsgi
      command: ./serve.sh
      fix: 'Serve it with uvicorn, or gunicorn -k uvicorn.workers.UvicornWorker.'

- id: python/gunicorn-worker-class-missing
  when:
    output: 'Error: class uri ''(?<name>gevent|eventlet|uvicorn)[\w.]*'' invalid or not found'
  cause: That worker class needs {{ name }}.
  fixes:
    - run: '{{ python.install(name) }} && {{ python.retry }}'
  examples:
    - command: gunicorn -k gevent app:app
      source: captured, gunicorn 27.0
      output: |
        Error: class uri 'gevent' invalid or not found:
      fix: python3 -m pip install gevent && gunicorn -k gevent app:app

- id: python/gunicorn-worker-timeout
  when:
    output: '\[CRITICAL\] WORKER TIMEOUT'
  rank: general
  cause: A worker was busy for longer than gunicorn's timeout.
  fixes:
    - if: command.name == 'gunicorn'
      run: "{{ command.option('--timeout', '120') }}"
    - otherwise: true
      advice: Raise gunicorn's --timeout, or move the slow work out of the request.
  examples:
    - &gunicorn-worker-timeout
      command: gunicorn app:app
      source: captured, gunicorn 27.0
      output: |
        [2026-12-26 16:24:19 +0000] [7404] [CRITICAL] WORKER TIMEOUT (pid:7439)
      fix: gunicorn app:app --timeout 120
    - <<: *gunicorn-worker-timeout
      command: ./serve.sh
      fix: "Raise gunicorn's --timeout, or move the slow work out"

- id: python/celery-app-not-found
  when:
    output: 'Unable to load celery application\.\s+(?:The module \S+ was not found|Module ''\S+'' has no attribute)'
  let:
    file: (find_down('celery.py') | first) or (find_down('celery_app.py') | first) or (find_down('tasks.py') | first)
    meant: >-
      relative(file) | stem | replace('/', '.') | sub('\\.celery$', '')
    given: command.value('-A', '--app')
  cause: '-A must name the module that creates the Celery app, from this folder.'
  fixes:
    - if: file and meant != given
      run: '{{ command.replace(given, meant) }}'
  examples:
    - command: celery -A nope worker
      source: captured, Celery 5.7
      output: |
        Unable to load celery application.
        The module nope was not found.
      files: { shop/celery.py: '' }
      fix: celery -A shop worker

- id: python/celery-option-order
  when:
    output: 'No such option:? ''?(?<option>-A|--app)\b|You are using `(?<other>-A|--app)` as an option of the \w+ sub-command'
    program: [celery]
  cause: Since Celery 5, -A goes before the subcommand.
  fixes:
    - run: "{{ command.drop_option('-A', '--app').insert('-A', command.value('-A', '--app')) }}"
  examples:
    - command: celery worker -A server
      source: captured, Celery 5.7
      output: "Error: No such option '-A'."
      fix: celery -A server worker

- id: python/celery-broker-down
  when:
    output: 'Cannot connect to amqp://\S+: .*(?:Connection refused|Errno (?:111|61))|kombu\.exceptions\.OperationalError: \[Errno (?:111|61)\]'
  cause: Celery cannot reach its broker; without broker_url it tries RabbitMQ on localhost.
  fixes:
    - run: "{{ service('start', 'rabbitmq' if machine.macos else 'rabbitmq-server') }} && {{ command }}"
    - advice: If you use Redis, set broker_url (CELERY_BROKER_URL).
  examples:
    - command: celery -A shop worker
      source: documented, celery 5.7.0 source
      output: 'consumer: Cannot connect to amqp://guest:**@127.0.0.1:5672//: [Errno 111] Connection refused.'
      fix: sudo systemctl start rabbitmq-server && celery -A shop worker
      later_fixes: ['If you use Redis, set broker_url (CELERY_BROKER_URL).']

- id: python/streamlit-run-directly
  when:
    output: 'streamlit run \S+ \[ARGUMENTS\]|Session state does not function when running a script without `streamlit run`'
    program: [python]
  rank: general
  cause: A Streamlit app is started with streamlit run.
  fixes:
    - run: "{{ command.program('streamlit', 'run') }}"
  examples:
    - command: python app.py
      source: documented, Streamlit 1.69 source
      output: '    streamlit run app.py [ARGUMENTS]'
      fix: streamlit run app.py

- id: python/flask-option-order
  when:
    output: '^Error: No such option:? ''?--app\b'
    program: [flask]
    if: command.args[0] != '--app'
  cause: --app goes before the subcommand.
  fixes:
    - run: "{{ command.drop_option('--app').insert('--app', command.value('--app')) }}"
  examples:
    - command: flask run --app app
      source: captured, Flask 3.1
      exit: 2
      output: 'Error: No such option ''--app''.'
      fix: flask --app app run
