! What the routines of level 1 must compute.
module vectors
  use harness
  implicit none

contains

  ! The matrix H that rotm's five numbers stand for.
  function modified_rotation(item) result(h)
    integer, intent(in) :: item
    complex(WIDE) :: h(2, 2)
    h = reshape(param(5*item - 3:5*item), [2, 2])
    select case (nint(real(param(5*item - 4))))
    case (0)
      h(1, 1) = 1
      h(2, 2) = 1
    case (1)
      h(2, 1) = -1
      h(1, 2) = 1
    end select
  end function

  subroutine check_elementwise()
    complex(WIDE) :: h(2, 2), old(n)
    integer :: i
    call fill_vectors(n, n)
    param = [(i, i = 1, ROOM)]
    param(::5) = [-1, 0, 1]
    call make_call()
    do i = 1, items
      if (routine == 'scal') then
        x%values(::x%step, i) = alpha*x%values(::x%step, i)
        cycle
      end if
      ! The others multiply each pair of x and y by a matrix, given here column by column.
      select case (routine)
      case ('axpy'); h = reshape([complex(WIDE) :: 1, alpha, 0, 1], [2, 2])
      case ('copy'); h = reshape([1, 1, 0, 0], [2, 2])
      case ('swap'); h = reshape([0, 1, 1, 0], [2, 2])
      case ('rot'); h = reshape([alpha, -conjg(beta), beta, alpha], [2, 2])
      case ('rotm'); h = modified_rotation(i)
      end select
      old = x%values(::x%step, i)
      x%values(::x%step, i) = h(1, 1)*old + h(1, 2)*y%values(::y%step, i)
      y%values(::y%step, i) = h(2, 1)*old + h(2, 2)*y%values(::y%step, i)
    end do
  end subroutine

  subroutine check_reduction()
    complex(WIDE) :: u(n), v(n), wanted
    integer :: i
    call fill_vectors(n, n)
    call make_call()
    do i = 1, items
      u = x%values(::x%step, i)
      if (takes('y')) v = y%values(::y%step, i)
      select case (routine)
      case ('dot'); wanted = sum(u*v)
      case ('dotc'); wanted = sum(conjg(u)*v)
      case ('sdsdot'); wanted = alpha + sum(u*v)
      case ('nrm2'); wanted = norm2(abs(u))
      case ('asum'); wanted = sum(abs(real(u)) + abs(aimag(u)))
      case ('iamax'); wanted = maxloc(abs(real(u)) + abs(aimag(u)), 1)
      case ('iamin'); wanted = minloc(abs(real(u)) + abs(aimag(u)), 1)
      end select
      call check_near(results(i), wanted, 'the result is wrong')
    end do
    call check(all(results(items + 1:) == -1), 'there are too many results')
  end subroutine

  subroutine check_rotg()
    complex(WIDE) :: old_a(ROOM), old_b(ROOM)
    integer :: i
    old_a = [(number(3, i), i = 1, ROOM)]
    old_b = [(number(3 + i, 2), i = 1, ROOM)]
    first = old_a
    second = old_b
    call make_call()
    do i = 1, items
      associate (r => first(i), cosine => third(i), sine => param(i))
        call check_near(r*conjg(r), old_a(i)*conjg(old_a(i)) + old_b(i)*conjg(old_b(i)), 'r has the wrong size')
        call check_near(cosine*r, old_a(i), 'c is wrong')
        call check_near(conjg(sine)*r, old_b(i), 's is wrong')
      end associate
    end do
  end subroutine

  subroutine check_rotmg()
    complex(WIDE) :: h(2, 2)
    integer :: i
    first = 2
    second = 3
    third = [(i, i = 1, ROOM)]
    call make_call()
    do i = 1, items
      h = modified_rotation(i)
      associate (d1 => first(i), x1 => third(i), y1 => alpha)
        call check_near(h(1, 1)*i + h(1, 2)*y1, x1, 'x1 is wrong')
        call check_near(h(2, 1)*i, -h(2, 2)*y1, 'y1 is not taken to zero')
        call check_near(d1*x1**2, 2*i**2 + 3*y1**2, 'the length is not kept')
      end associate
    end do
  end subroutine

end module
