@org.testng.annotations.Ignore package ignore_parent_package_not_loaded;
