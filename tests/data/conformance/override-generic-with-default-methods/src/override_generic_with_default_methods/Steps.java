package override_generic_with_default_methods;

interface Steps {
  default void help() {}
}
