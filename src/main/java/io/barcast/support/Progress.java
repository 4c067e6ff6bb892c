package io.barcast.support;

/** Where long work says how far it has come. Calls are cheap and may come from any thread. */
public interface Progress {
    Progress NONE = new Progress() {
        @Override
        public void report(String phase, long done, long total) {}

        @Override
        public void log(String line) {}
    };

    void report(String phase, long done, long total);

    void log(String line);
}
