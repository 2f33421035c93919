package facet.tests.soak;

interface Action {
    void run() throws Exception;
}
