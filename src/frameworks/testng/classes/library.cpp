// Lists TestNG's own types, so that their names resolve without its jar.

#include <array>

#include "frameworks/testng/testng.hpp"

namespace afv::testng {

std::span<const LibraryType> libraryTypes() {
  static constexpr auto types = std::to_array<LibraryType>({
      {"org.testng.annotations.Test", true},
      {"org.testng.annotations.BeforeSuite", true},
      {"org.testng.annotations.BeforeTest", true},
      {"org.testng.annotations.BeforeClass", true},
      {"org.testng.annotations.BeforeGroups", true},
      {"org.testng.annotations.BeforeMethod", true},
      {"org.testng.annotations.AfterMethod", true},
      {"org.testng.annotations.AfterGroups", true},
      {"org.testng.annotations.AfterClass", true},
      {"org.testng.annotations.AfterTest", true},
      {"org.testng.annotations.AfterSuite", true},
      {"org.testng.annotations.DataProvider", true},
      {"org.testng.annotations.Factory", true},
      {"org.testng.annotations.Guice", true},
      {"org.testng.annotations.Ignore", true},
      {"org.testng.annotations.Listeners", true},
      {"org.testng.annotations.NoInjection", true},
      {"org.testng.annotations.ObjectFactory", true},
      {"org.testng.annotations.Optional", true},
      {"org.testng.annotations.Parameters", true},
      {"org.testng.annotations.CustomAttribute", true},
      {"org.testng.annotations.ITestAnnotation", true},
      {"org.testng.IAlterSuiteListener", true},
      {"org.testng.IAnnotationTransformer", true},
      {"org.testng.IAnnotationTransformer2", true},
      {"org.testng.IAnnotationTransformer3", true},
      {"org.testng.IClassListener", true},
      {"org.testng.IConfigurable", true},
      {"org.testng.IConfigurationListener", true},
      {"org.testng.IConfigurationListener2", true},
      {"org.testng.IDataProviderInterceptor", true},
      {"org.testng.IDataProviderListener", true},
      {"org.testng.IExecutionListener", true},
      {"org.testng.IExecutionVisualiser", true},
      {"org.testng.IHookCallBack", true},
      {"org.testng.IHookable", true},
      {"org.testng.IInvokedMethodListener", true},
      {"org.testng.IInvokedMethodListener2", true},
      {"org.testng.IMethodInterceptor", true},
      {"org.testng.IMethodSelector", true},
      {"org.testng.IObjectFactory", true},
      {"org.testng.IReporter", true},
      {"org.testng.IRetryAnalyzer", true},
      {"org.testng.ISuiteListener", true},
      {"org.testng.ITest", true},
      {"org.testng.ITestContext", true},
      {"org.testng.ITestListener", true},
      {"org.testng.ITestNGListener", true},
      {"org.testng.ITestNGListenerFactory", true},
      {"org.testng.ITestNGMethod", true},
      {"org.testng.ITestObjectFactory", true},
      {"org.testng.ITestResult", true},
      {"org.testng.Assert", false},
      {"org.testng.AssertJUnit", false},
      {"org.testng.TestListenerAdapter", false},
      {"org.testng.asserts.Assertion", false},
      {"org.testng.asserts.SoftAssert", false},
      {"org.testng.xml.XmlTest", false},
  });
  return types;
}

std::span<const std::string_view> olderReleases() {
  static constexpr auto releases = std::to_array<std::string_view>({"6.14.3", "7.5.1", "7.4.0", "6.9.10"});
  return releases;
}

}  // namespace afv::testng
