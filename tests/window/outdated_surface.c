// Stands between the game and the Vulkan library, and says that the window's surface is out of date.
//
// Writing a number to the file `outdated` makes so many requests for an image fail. Each one that
// fails adds a byte to the file `refusals`.

#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define VK_ERROR_OUT_OF_DATE_KHR -1000001004

typedef void *LookUp(void *owner, const char *name);
typedef int32_t Acquire(void *device, uint64_t swapchain, uint64_t timeout, uint64_t semaphore, uint64_t fence,
                        uint32_t *image);

static LookUp *real_device_look_up;
static Acquire *real_acquire;
static int failures_left;

static int32_t acquire(void *device, uint64_t swapchain, uint64_t timeout, uint64_t semaphore, uint64_t fence,
                       uint32_t *image) {
  FILE *order = fopen("outdated", "r");
  if (order) {
    if (fscanf(order, "%d", &failures_left) == 1) remove("outdated");
    fclose(order);
  }
  if (failures_left == 0) return real_acquire(device, swapchain, timeout, semaphore, fence, image);

  failures_left--;
  FILE *refusals = fopen("refusals", "a");
  fputc('.', refusals);
  fclose(refusals);
  return VK_ERROR_OUT_OF_DATE_KHR;
}

static void *device_look_up(void *device, const char *name) {
  void *function = real_device_look_up(device, name);
  if (strcmp(name, "vkAcquireNextImageKHR") != 0) return function;
  real_acquire = function;
  return acquire;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
  LookUp *look_up = dlsym(dlopen(REAL_LIBRARY, RTLD_NOW), "vkGetInstanceProcAddr");
  void *function = look_up(instance, name);
  if (strcmp(name, "vkGetDeviceProcAddr") != 0) return function;
  real_device_look_up = function;
  return device_look_up;
}
