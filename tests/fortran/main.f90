! The test program: the handle, then each routine in each type, width and form.
program main
  use harness
  use calls
  implicit none

  call check(blassay_create(handle) == BLASSAY_STATUS_SUCCESS, 'none was created')
  call test_names()
  call test_stream()
  call test_device_scalars()
  call test_routines()
  call check(blassay_destroy(handle) == BLASSAY_STATUS_SUCCESS, 'it was not destroyed')
  print '(i0, a)', passed, ' checks passed'

contains

  subroutine test_names()
    call check(blassay_version() == VERSION, 'the version is '//blassay_version())
    call check(index(blassay_status_name(BLASSAY_STATUS_ALLOC_FAILED), 'alloc_failed') > 0, 'ALLOC_FAILED')
    call check(index(blassay_status_name(BLASSAY_STATUS_EXECUTION_FAILED), 'execution_failed') > 0, 'EXECUTION_FAILED')
    call succeeds(blassay_allow_cublas(handle, 0))
    call check(len(blassay_last_message(handle)) == 0, 'a success left a message')
  end subroutine

  subroutine test_stream()
    type(c_ptr) :: stream, kept
    stream = emu_stream_create()
    call succeeds(blassay_set_stream(handle, stream))
    call succeeds(blassay_get_stream(handle, kept))
    call check(c_associated(stream, kept), 'the stream was not kept')
    call succeeds(blassay_set_stream(handle, c_null_ptr))
    call emu_stream_destroy(stream)
  end subroutine

  ! The host never touches alpha or the norm: on this device that would be a fault.
  subroutine test_device_scalars()
    real(c_double), pointer :: scalar
    type(operand) :: scalars
    integer(c_int) :: mode

    letter = 'd'
    x%values = reshape([2, 3, 6], [1, BATCH])
    scalars%values = x%values
    call upload(x, letter)
    call upload(scalars, letter)
    call c_f_pointer(scalars%data, scalar)
    call refuses(blassay_set_pointer_mode(handle, 2), BLASSAY_STATUS_INVALID_ENUM, 'mode')
    call succeeds(blassay_set_pointer_mode(handle, BLASSAY_POINTER_MODE_DEVICE))
    call succeeds(blassay_get_pointer_mode(handle, mode))
    call check(mode == BLASSAY_POINTER_MODE_DEVICE, 'the pointer mode was not kept')

    call succeeds(blassay_dscal(handle, BATCH, scalar, x%data, 1))
    call check(len(blassay_last_kernel(handle)) > 0, 'no kernel is named')
    call succeeds(blassay_dnrm2(handle, BATCH, x%data, 1, scalar))
    x%values = 2*x%values
    scalars%values(1, 1) = 14
    call compare(x, 'x')
    call compare(scalars, 'the norm')
    call succeeds(blassay_set_pointer_mode(handle, BLASSAY_POINTER_MODE_HOST))
  end subroutine

end program
