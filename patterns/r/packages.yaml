- id: r/package-missing
  when:
    output:
      - 'Error in (?:library|loadNamespace)\(.*\) ?:\s+there is no package called [‘''](?<name>[\w.]+)[’'']'
      - '^Packages? required but not available:\s+[‘''](?<name>[\w.]+)[’'']'
  cause: The R package {{ name }} is not installed.
  fixes:
    - if: exists('renv.lock')
      run: Rscript -e 'renv::restore()' && {{ command }}
    - otherwise: true
      run: Rscript -e 'install.packages("{{ package('cran', name) }}", repos="https://cloud.r-project.org")' && {{ command }}
      advice: A Bioconductor package needs BiocManager::install.
  examples:
    - &package-missing
      command: Rscript app.R
      source: documented, as printed in 4dn-dcic/docker-4dn-hic
      output: "Error in library(ggplot2) : there is no package called 'ggplot2'"
      fix: Rscript -e 'install.packages("ggplot2", repos="https://cloud.r-project.org")' && Rscript app.R
    - { <<: *package-missing, files: { renv.lock: '' }, fix: Rscript -e 'renv::restore()' && Rscript app.R }
    - command: R CMD check app_1.0.tar.gz
      source: documented, as printed in twitter/AnomalyDetection
      output: 'Package required but not available: ‘dplyr’'
      fix: Rscript -e 'install.packages("dplyr", repos="https://cloud.r-project.org")' && R CMD check app_1.0.tar.gz

- id: r/no-mirror
  when:
    output: trying to use CRAN without setting a mirror
  cause: Outside an interactive session, R cannot ask which mirror to use.
  fixes:
    - advice: Pass repos="https://cloud.r-project.org" to install.packages, or set options(repos=…) in ~/.Rprofile.
  examples:
    - command: Rscript setup.R
      source: documented, R 4.2.2 source
      output: '  trying to use CRAN without setting a mirror'
      fix: Pass repos="https://cloud.r-project.org" to install.packages, or set options(repos=…)

- id: r/bioclite-retired
  when:
    output: install Bioconductor packages using BiocManager
  rank: root
  cause: biocLite.R does not work with R 3.5 and later.
  fixes:
    - advice: Replace source(".../biocLite.R") with install.packages("BiocManager"), and each biocLite(…) with BiocManager::install(…).
  examples:
    - command: Rscript setup.R
      source: documented, as printed in hemberg-lab/scRNA.seq.datasets
      output: 'Error: With R version 3.5 or greater, install Bioconductor packages using BiocManager; see https://example.com/install'
      fix: Replace source(".../biocLite.R") with install.packages("BiocManager"), and each biocLite(…)
