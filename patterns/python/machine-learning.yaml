# GPUs and models.

- id: python/gpu-out-of-memory
  when:
    output: '(?:CUDA|HIP|MPS backend) out of memory|CUDA error: out of memory|OOM when allocating tensor|RESOURCE_EXHAUSTED: Out of memory'
  cause: The GPU ran out of memory.
  fixes:
    - advice: Reduce the batch size, use half precision or a smaller model, or free the GPU (nvidia-smi shows what holds it).
  examples:
    - command: python train.py
      source: documented, antgroup/echomimic_v2#115
      output: |
        torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.22 GiB.
      fix: Reduce the batch size, use half precision or

- id: python/torch-without-cuda
  when:
    output: Torch not compiled with CUDA enabled
  cause: This is a CPU-only build of PyTorch.
  fixes:
    - if: machine.macos or '/Users/' in output
      advice: "Macs have no CUDA: use the device 'mps' or 'cpu'."
    - otherwise: true
      advice: Reinstall torch with CUDA (pip install --force-reinstall torch --index-url https://download.pytorch.org/whl/cu128), or use the device 'cpu'.
  examples:
    - &torch-without-cuda
      command: python train.py
      source: documented, PyTorch 1.13.1 source
      output: 'AssertionError: Torch not compiled with CUDA enabled'
      fix: Reinstall torch with CUDA (pip install --force-reinstall torch
    - <<: *torch-without-cuda
      machine: [macos]
      fix: "Macs have no CUDA: use the device 'mps' or"

- id: python/gpu-not-visible
  when:
    output: Found no NVIDIA driver on your system|No CUDA GPUs are available|CUDA driver version is insufficient for CUDA runtime|The NVIDIA driver on your system is too old
  cause: 'No usable NVIDIA GPU: its driver is missing, too old, or hidden.'
  fixes:
    - advice: Check nvidia-smi and install or update the driver (in Docker, add --gpus all), install a build for an older CUDA, or run on the CPU.
  examples:
    - command: python train.py
      source: documented, facebookresearch/pytorch3d#1259
      output: 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver'
      fix: Check nvidia-smi and install or update the driver

- id: python/gpu-architecture-unsupported
  when:
    output: no kernel image is available for execution on the device|is not compatible with the current PyTorch installation
  cause: This build was not compiled for your GPU's architecture.
  fixes:
    - advice: Install a torch build for a CUDA version that supports the card; for recent ones, pip install --upgrade torch --index-url https://download.pytorch.org/whl/cu128.
  examples:
    - command: python train.py
      source: documented, facebookresearch/detectron2#235
      output: 'RuntimeError: CUDA error: no kernel image is available for execution on the device'
      fix: Install a torch build for a CUDA version

- id: python/checkpoint-weights-only
  when:
    output: Weights only load failed
  cause: Since PyTorch 2.6, torch.load refuses objects other than weights.
  fixes:
    - advice: Allow the class with torch.serialization.add_safe_globals. Only if you trust the file, pass weights_only=False.
  examples:
    - command: python run.py
      source: documented, PyTorch 1.13.1 source
      output: '_pickle.UnpicklingError: Weights only load failed. This file can still be loaded'
      fix: Allow the class with torch.serialization.add_safe_globals. Only if you

- id: python/checkpoint-read-by-pickle
  when:
    output: 'UnpicklingError: (?:A load persistent id instruction was encountered|persistent IDs in protocol 0 must be ASCII strings)'
  cause: The file is no plain pickle. It looks like a ZIP archive, such as torch.save writes.
  fixes:
    - advice: Read a PyTorch checkpoint with torch.load(path, map_location='cpu'), and an .npz file with numpy.load, in place of pickle.load.
  examples:
    - command: python3 inspect_model.py
      source: captured, Python 3.11
      output: |
        _pickle.UnpicklingError: A load persistent id instruction was encountered,
        but no persistent_load function was specified.
      fix: torch.load(path

- id: python/model-file-incomplete
  when:
    output: "invalid load key, '[v<]'|Error while deserializing header: (?:HeaderTooLarge|MetadataIncompleteBuffer|header too large)|PytorchStreamReader failed reading zip archive"
  cause: The model file is incomplete, or is only a Git LFS pointer.
  fixes:
    - if: "'filter=lfs' in (read(find_up('.gitattributes')) or '') and 'zip archive' not in output"
      run: git lfs pull && {{ command }}
    - otherwise: true
      advice: Download it again; in a clone, run git lfs pull.
  examples:
    - &model-file-incomplete
      command: python run.py
      source: captured, Python 3.11
      output: |
        _pickle.UnpicklingError: invalid load key, 'v'.
      fix: Download it again; in a clone, run git
    - <<: *model-file-incomplete
      files: { .gitattributes: "*.pt filter=lfs\n", .git/HEAD: '' }
      programs: [git, git-lfs]
      fix: git lfs pull && python run.py

- id: python/torch-parts-mismatch
  when:
    output: 'operator torchvision::nms does not exist|Couldn''t load custom C\+\+ ops|PyTorch and (?i:torchvision|torchaudio) were compiled with different CUDA|\.so: undefined symbol: _ZN\w?\d(?:c10|at|torch)'
  cause: A compiled extension was built for another version of torch.
  fixes:
    - if: output is matching('(?i)torchvision|torchaudio')
      run: '{{ python.pip }} install --upgrade torch torchvision torchaudio && {{ command }}'
    - otherwise: true
      advice: Reinstall that extension for the installed torch (pip install --force-reinstall --no-deps --no-build-isolation --no-cache-dir), or install the matching torch.
  examples:
    - command: python run.py
      source: documented, pytorch/pytorch#122494
      output: 'RuntimeError: operator torchvision::nms does not exist'
      programs: [pip]
      fix: pip install --upgrade torch torchvision torchaudio && python run.py
    - command: python a.py
      source: documented, Dao-AILab/flash-attention#931
      output: 'ImportError: /home/dev/app/.venv/lib/python3.11/site-packages/flash_attn_2_cuda.cpython-311-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
      fix: 'Reinstall that extension for the installed torch (pip install'

- id: python/cuda-library-missing
  when:
    output: '(?<library>lib(?:cudnn|cublas|cudart|cusparse|nccl|cufft|cupti|nvinfer|nvJitLink)[\w.]*): cannot open shared object file'
  cause: '{{ library }} is missing, or is not on the library path.'
  fixes:
    - advice: 'Install the CUDA and cuDNN version that this build needs (for pip: the nvidia-* packages, or tensorflow[and-cuda]), and add its lib folder to LD_LIBRARY_PATH.'
  examples:
    - command: python run.py
      source: documented, pytorch/pytorch#104259
      output: 'ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory'
      fix: Install the CUDA and cuDNN version that this

- id: python/cuda-toolkit-needed
  when:
    output: 'CUDA_HOME (?:environment variable is not set|does not exist)|The detected CUDA version \([\d.]+\) mismatches the version that was used to compile'
  rank: root
  cause: Building this extension needs the CUDA toolkit that matches torch.version.cuda.
  fixes:
    - if: exists('/usr/local/cuda/bin/nvcc') and 'mismatches' not in output
      run: "{{ command.env('CUDA_HOME', '/usr/local/cuda') }}"
    - otherwise: true
      advice: Install that toolkit (with nvcc) and export CUDA_HOME=/usr/local/cuda, or install a prebuilt wheel.
  examples:
    - &cuda-toolkit-needed
      command: pip install flash-attn
      source: documented, PyTorch 1.13.1 source
      output: '      OSError: CUDA_HOME environment variable is not set. Please set it to your CUDA install root.'
      fix: Install that toolkit (with nvcc) and export CUDA_HOME=/usr/local/cuda,
    - <<: *cuda-toolkit-needed
      files: { /usr/local/cuda/bin/nvcc*: '' }
      fix: CUDA_HOME=/usr/local/cuda pip install flash-attn

- id: python/mps-operator-missing
  when:
    output: is not currently (?:implemented|supported) (?:for|on) the MPS (?:device|backend)
  cause: PyTorch lacks that operator on Apple GPUs.
  fixes:
    - run: "{{ command.env('PYTORCH_ENABLE_MPS_FALLBACK', '1') }}"
  examples:
    - command: python run.py
      source: documented, pytorch/pytorch#141287
      output: "NotImplementedError: The operator 'aten::_ctc_loss' is not currently implemented for the MPS device."
      fix: PYTORCH_ENABLE_MPS_FALLBACK=1 python run.py

- id: python/distributed-needs-torchrun
  when:
    output: 'using env:// rendezvous: environment variable \w+ expected, but not set'
  cause: Distributed training is started with torchrun, which sets RANK and the like.
  fixes:
    - run: "{{ command.program('torchrun', '--nproc_per_node=1') }}"
  examples:
    - command: python train.py
      source: documented, PyTorch 1.13.1 source
      output: 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable RANK expected, but not set'
      fix: torchrun --nproc_per_node=1 train.py

- id: python/openmp-loaded-twice
  when:
    output: 'OMP: Error #15: Initializing \S+ but found \S+ already initialized'
  cause: Two packages each brought an OpenMP runtime.
  fixes:
    - advice: Install numpy, torch and the like from one source (all pip or all conda-forge) in a fresh environment. KMP_DUPLICATE_LIB_OK=TRUE is an unsafe stopgap.
  examples:
    - command: python run.py
      source: documented, kuprel/min-dalle#12
      output: 'OMP: Error #15: Initializing libiomp5.dylib, but found libomp.dylib already initialized.'
      fix: Install numpy, torch and the like from one

- id: python/keras-3-unsupported
  when:
    output: Your currently installed version of Keras is Keras 3, but this is not yet supported
  beats: [python/module-missing]
  cause: Transformers needs Keras 2, which is now called tf-keras.
  fixes:
    - run: "{{ python.add('tf-keras') }} && {{ python.retry }}"
  examples:
    - command: python run.py
      source: documented, transformers 4.46.0 source
      output: 'ValueError: Your currently installed version of Keras is Keras 3, but this is not yet supported in Transformers.'
      fix: python -m pip install tf-keras && python run.py

- id: python/model-backend-missing
  when:
    output:
      - requires the (?<name>PyTorch|SentencePiece|protobuf|timm|PIL|Torchvision) library but it was not found
      - 'At least one of TensorFlow 2\.0 or (?<name>PyTorch) should be installed'
      - You need to have (?<name>sentencepiece) (?:or tiktoken )?installed
  let:
    wanted: dictionary('python/model-backends')[name] or name | lower
  cause: This model needs {{ wanted }}.
  fixes:
    - run: '{{ python.install(wanted) }} && {{ python.retry }}'
  examples:
    - command: python run.py
      source: documented, transformers 4.46.0 source
      output: AutoModel requires the PyTorch library but it was not found in your environment.
      fix: python -m pip install torch && python run.py
    - command: python a.py
      source: documented, transformers 4.46.0 source
      output: 'RuntimeError: At least one of TensorFlow 2.0 or PyTorch should be installed.'
      fix: python -m pip install torch && python a.py
    - command: python a.py
      source: documented, transformers 4.46.0 source
      output: 'ValueError: You need to have sentencepiece or tiktoken installed to convert a slow tokenizer to a fast one.'
      fix: python -m pip install sentencepiece && python a.py

- id: python/hub-model-gated
  when:
    output: GatedRepoError|You are trying to access a gated repo|Cannot access gated repo
  beats: [python/hub-model-unknown]
  cause: That model is gated on Hugging Face.
  fixes:
    - if: can_run('hf') and not env('HF_TOKEN') and not exists('~/.cache/huggingface/token')
      run: hf auth login && {{ command }}
      advice: Request access on the model's page first.
    - otherwise: true
      advice: Request access on its page, then log in with hf auth login (huggingface-cli login) or set HF_TOKEN.
  examples:
    - &hub-model-gated
      command: python run.py
      source: documented, transformers 4.46.0 source
      output: 'OSError: You are trying to access a gated repo.'
      fix: Request access on its page, then log in
    - <<: *hub-model-gated
      programs: [hf]
      fix: hf auth login && python run.py

- id: python/hub-model-unknown
  when:
    output: is not a local folder and is not a valid model identifier|RepositoryNotFoundError|Repo id must be in the form 'repo_name' or 'namespace/repo_name'
  cause: That is neither a local folder nor a repository that you can see on Hugging Face.
  fixes:
    - advice: Check the path or the owner/name id. For a private one, log in with hf auth login (huggingface-cli login) or set HF_TOKEN.
  examples:
    - command: python run.py
      source: documented, transformers 4.46.0 source
      output: "OSError: bert-bse is not a local folder and is not a valid model identifier listed on 'https://example.com/models'"
      fix: Check the path or the owner/name id. For

- id: python/language-data-missing
  when:
    output:
      - 'nltk\.download\(''(?<resource>[\w-]+)''\)'
      - 'Can''t find model ''(?<model>[a-z]{2}(?:_\w+)?)''\. It doesn''t seem to be|No module named ''(?<module>[a-z]{2}_core_(?:web|news)_\w+)'''
    also:
      - LookupError|OSError|ModuleNotFoundError
  beats: [python/module-missing]
  cause: The data for {{ resource or model or module }} has not been downloaded.
  fixes:
    - run: '{{ python.interpreter }} -m nltk.downloader {{ resource }} && {{ command }}'
    - otherwise: true
      run: "{{ python.interpreter }} -m spacy download {{ 'en_core_web_sm' if model == 'en' else model or module }} && {{ command }}"
  examples:
    - command: python a.py
      source: documented, spaCy 3.8 source
      output: "OSError: [E050] Can't find model 'en_core_web_sm'. It doesn't seem to be a Python package or a valid path to a data directory."
      fix: python -m spacy download en_core_web_sm && python a.py
    - command: python a.py
      source: captured, NLTK 3.10
      output: |
        LookupError:
          >>> nltk.download('punkt')
      fix: python -m nltk.downloader punkt && python a.py

- id: python/dataset-script-refused
  when:
    output: Dataset scripts are no longer supported, but found
  cause: datasets 4 no longer runs a dataset's loading script.
  fixes:
    - run: "{{ python.add('datasets<4') }} && {{ python.retry }}"
      advice: Or load a Parquet copy of the dataset.
  examples:
    - command: python train.py
      source: documented, datasets 5.2.0 source
      output: 'RuntimeError: Dataset scripts are no longer supported, but found reviews.py'
      fix: python -m pip install 'datasets<4' && python train.py

- id: python/torch-too-old
  when:
    output:
      - we now require users to upgrade torch to at least v[\d.]+
      - 'Disabling PyTorch because PyTorch >= [\d.]+ is required but found(?s:.*)requires the PyTorch library'
  beats: [python/model-backend-missing]
  cause: This transformers needs a newer torch.
  fixes:
    - run: "{{ python.upgrade('torch') }} && {{ command }}"
      advice: torchvision and torchaudio must be upgraded with it.
  examples:
    - command: python train.py
      source: documented, transformers 5.27.1 source
      output: 'ValueError: Due to a serious vulnerability issue in `torch.load`, even with `weights_only=True`, we now require users to upgrade torch to at least v2.6 in order to use the function.'
      fix: python -m pip install --upgrade torch && python train.py
    - command: python train.py
      source: documented, transformers 5.27.1 source
      output: |
        Disabling PyTorch because PyTorch >= 2.6 is required but found 2.2.2
        ImportError:
        AutoModel requires the PyTorch library but it was not found in your environment.
      fix: python -m pip install --upgrade torch && python train.py
