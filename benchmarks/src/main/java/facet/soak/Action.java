package facet.soak;

interface Action {
    void run() throws Exception;
}
