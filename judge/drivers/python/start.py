"""Python never caches the bytecode of the file that it is started on, so this one is tiny."""

import driver

driver.main()
