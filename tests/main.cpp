// GoogleTest's own main passes when a filter matches no test. This one fails.
#include <gtest/gtest.h>

#include <iostream>

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    const int status = RUN_ALL_TESTS();
    if (testing::UnitTest::GetInstance()->test_to_run_count() > 0) return status;
    std::cerr << "The filter matches no test.\n";
    return 1;
}
