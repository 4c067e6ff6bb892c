package io.barcast.training;

import io.barcast.support.Download;
import io.barcast.support.Source;
import java.util.List;

/** What users do with model versions, whether on a database or through a server. */
public interface ModelService {
    int MOST_LISTED = 1000;

    /** Newest first. */
    List<ModelListing> list(long offset, long limit);

    ModelDetails get(String model);

    /** Oldest first. */
    List<Promotion> promotions(String model);

    Promotion promote(String model);

    Promotion rollBack(String name);

    Download export(String model);

    ModelDetails importAs(String name, Source file);
}
