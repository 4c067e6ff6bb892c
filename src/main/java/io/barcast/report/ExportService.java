package io.barcast.report;

import io.barcast.support.Download;

/** What users take from jobs that have succeeded, whether on a database or through a server. */
public interface ExportService {
    Download export(long job, Export what);
}
