package interface_class_level_test_takes_defaults;

interface Steps {
  default void browse() {}
  default int count() {
    return 0;
  }
}
